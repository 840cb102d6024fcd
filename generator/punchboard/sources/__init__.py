"""All that KIT can stand for. `opening` tells which it is, and hands a kit or a table on disk to `kit.load`."""
