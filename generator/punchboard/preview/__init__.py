"""A kit's files in; a local web page out, which follows every save."""
