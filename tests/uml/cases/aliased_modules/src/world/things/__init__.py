from . import tools as kit
