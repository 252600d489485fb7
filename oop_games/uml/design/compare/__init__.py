"""Finding where a design and some code differ. One mistake gives one difference.

A misspelt class keeps its arrows and members, a missing class does not also report its arrows, and
a reversed arrow is not both missing and extra. Types differ only when that is certain, as with
`int` and `str`. The count at the owner's end and the size of a collection are not checked, and nor
is any arrow to one of Python's own classes but inheritance.
"""
