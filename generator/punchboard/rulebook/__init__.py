"""A kit and its Markdown in, pages out.

`script` runs the Jinja, `reading` parses the result into a `document`, `composing` slices that into strips,
and `paging` deals the strips into columns. `book` joins these steps, and `booklet` imposes the pages.
"""
