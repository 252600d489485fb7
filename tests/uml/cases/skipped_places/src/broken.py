class Part:
    def oops(self)
