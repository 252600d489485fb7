class Forms:
    a = b = 0
    c, (d, *e) = 1, (2, 3)
    f: int
    __secret = 1
    __match_args__ = ("a",)
    if True:
        g = 1
    def fill(me, other, /):
        me.h = me.i = 0
        [me.j, *me.k] = 1, 2
        me.l += 1
        me.m: int
        for me.n in range(3):
            pass
        with open("f") as me.o, open("g") as (me.p, _):
            pass
        try:
            pass
        except OSError:
            me.q = 1
        match other:
            case 1:
                me.r = 1
        while other:
            me.__hidden = 1
        me.__doc__ = ""
        other.no = 1
        me.h.nor = 1
        me.neither[0] = 1
        del me.never
    async def wait(self, stream):
        async with stream as self.s:
            async for self.t in stream:
                pass
