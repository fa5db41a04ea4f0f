"""Murals are colour and woodcut mosaics, which fill a rectangle of tiles with even work.

cutouts -> engraving -> backdrops -> choosing
"""
