"""Writing the classes that a design describes, with their methods left to fill in.

Attributes and associations become parameters of `__init__`. A part is made there if it needs no
arguments, and otherwise in an `add_` or `make_` method. A dependency becomes a `use_` method. An
abstract class with no `*` method gets one, because Python has no abstract class without it.
"""
