"""Colour and woodcut mosaics: a picture that fills a whole rectangle of tiles with even work.

cutouts -> engraving -> backdrops -> choosing
"""
