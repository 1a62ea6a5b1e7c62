"""The words of news stories that a poem is better without."""

ATTRIBUTION = """
say tell add report reportedly accord comment statement spokesman spokeswoman spokesperson
reporter correspondent interview source quote confirm announce explain describe insist note
suggest believe think ask reply respond mention photo image caption credit copyright getty
newsletter subscribe story article editor percent cent
"""
CALENDAR = """
monday tuesday wednesday thursday friday saturday sunday january february march april june july
august september october november december jan feb aug sept oct nov dec today yesterday tomorrow
tonight day week weekend month year decade quarter hour minute time date period gmt bst est pm
"""
AGENCIES = """
reuters ap afp upi ansa dpa efe ians pti xinhua tass interfax yonhap kyodo bloomberg bbc cnn cnbc
nbc abc cbs npr espn itv msnbc news
"""
# Nouns that stand for whatever follows them, and verbs that mean little alone.
VAGUE = """
thing way lot bit kind sort type number part amount level range series set case fact point matter
issue example instance reason result effect term aspect factor extent degree majority minority
rest end beginning start half total percentage proportion couple pair variety area side basis
behalf addition regard respect order place person people one million billion trillion
thousand hundred dozen use need chance ability attempt effort situation position role view move
step form course sense idea detail item stuff process approach purpose possibility opportunity
world lack care experience future past trend condition action difficulty
include involve want like know come bring mean seem appear expect try begin continue remain
happen occur provide receive find look feel let allow keep hold show call follow represent consider
exist contain cause face help base relate concern tend require
"""
# Adjectives that point at the story's time or at another sentence.
POINTING = """
other such same last next former latter many more most several own recent previous likely
unlikely further current certain particular various similar different possible potential
additional extra whole entire overall only first second third fourth fifth sixth few little
latest earlier later key major main real actual significant important able due available
new right wrong usual leading
fantastic tremendous brilliant superb excellent wonderful amazing nice huge massive bad
so-called following respective specific good great top big multiple numerous present past
"""
# A template supplies its own subject, so these would accuse someone whom the story does not.
ACCUSING = frozenset(
    """abduct abuse assassinate assault attack batter behead betray blackmail bomb bribe bully cheat
    choke con deceive defraud embezzle evade execute exploit extort fake falsify forge grope
    hack harass hijack injure kidnap kill launder lie loot massacre mislead molest murder poison
    rape rig rob shoot slaughter smuggle stab steal strangle swindle threaten torture traffic
    violate wound""".split()
)
# A chance image may bless, cradle or ask for whatever it is given, so it is not given these.
ATROCIOUS = frozenset(
    """abuser assailant atrocity attacker beheading bomber extremist fascist genocide gunman
    hijacker holocaust incest kidnapper killer massacre molestation molester murderer nazi
    paedophile paedophilia pedophile pedophilia rape rapist suicide supremacist terrorist torture
    torturer""".split()
)
GRAVE = frozenset(
    """abduct abuse assault dead death die drown fatal funeral kidnap kidnapping kill killing
    manslaughter miscarriage molest murder rape stab suicide victim""".split()
)

NEWSROOM = frozenset((ATTRIBUTION + CALENDAR + AGENCIES).split())
WEAK = frozenset((VAGUE + POINTING).split())
_AGENCY_WORDS = frozenset(AGENCIES.split())
_AGENCY_NAMES = ("associated press", "press association", "agence france", "france-presse")


def is_newsroom(term: str) -> bool:
    """Whether a term is attribution, a date or a news agency's name."""
    return (
        term in NEWSROOM
        or not _AGENCY_WORDS.isdisjoint(term.split())
        or any(agency in term for agency in _AGENCY_NAMES)
    )
