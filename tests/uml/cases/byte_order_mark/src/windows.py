class Maß:
	länge = 1

class Kiste:
	def __init__(self):
		self.maß = Maß()
