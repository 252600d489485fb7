from .animals import *
