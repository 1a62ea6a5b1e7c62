"""Writing poems from an Inspiration and a Style."""
