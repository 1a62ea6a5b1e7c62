"""The error family. Each message names the thing, the cause and the way out."""


class PoeticusError(Exception):
    """Something the user can mend; the command line prints it without a traceback."""


class SourceError(PoeticusError):
    """A file or a page cannot be read."""


class DownloadError(SourceError):
    """A download failed. `status` is the HTTP status, if the server gave one."""

    def __init__(self, message: str, status: int | None = None) -> None:
        super().__init__(message)
        self.status = status


class NoArticleError(SourceError):
    """A page or a file holds no article."""


class LanguageError(SourceError):
    """An article is not in English."""


class PipelineError(PoeticusError):
    """A spaCy pipeline is missing or lacks a part."""


class BackgroundError(PoeticusError):
    """A background index cannot be built or read."""


class StyleError(PoeticusError):
    """A verse corpus cannot be added, found or read."""


class CompositionError(PoeticusError):
    """No poem can be written from this article in this style."""
