from .cats import *
from .toys import *
