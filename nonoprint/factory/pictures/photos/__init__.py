"""Users' images in colour and as woodcuts.

A logo or a drawing is reduced to flat colours (`flat`), and then drawn as the catalogue's art is.
A photograph has no parts to find, so it is framed (`framing`) and shaded cell by cell (`tinting`,
`engraving`). `ways` numbers the choices.
"""
