class Node: ...

class Tree:
    class Node:
        class Tag: ...
    class Leaf(Node): ...
    root: Node
    def grow(self):
        self.spare = Node()

class Bush(Tree):
    def __init__(self, tag: "Tree.Node.Tag"):
        self.tag = tag
        self.leaf = self.Leaf()
