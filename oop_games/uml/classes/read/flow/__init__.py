"""A points-to analysis: which classes each variable, attribute and collection may hold.

Each function is read once, into cells that feed each other. A worklist then passes values along
until no cell grows. Branches are all taken, and the objects of one class count as one.
"""
