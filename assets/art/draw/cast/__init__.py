"""The duellists, by the name of their figures. To add one, give her a module here, then a motif."""

from . import himika, honoka, saine, tokoyo, utsuro, yurina

CAST = {
    "yurina": yurina.DUELLIST,
    "saine": saine.DUELLIST,
    "himika": himika.DUELLIST,
    "tokoyo": tokoyo.DUELLIST,
    "utsuro": utsuro.DUELLIST,
    "honoka": honoka.DUELLIST,
}
