"""From a plan to a level: the generator, the director and the builders."""
