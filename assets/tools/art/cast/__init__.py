"""The duellists, by the name of their figures. To add one, give her a module, then a motif."""

from . import (
    chikage,
    hagane,
    himika,
    honoka,
    kururu,
    oboro,
    raira,
    saine,
    shinra,
    thallya,
    tokoyo,
    utsuro,
    yukihi,
    yurina,
)

CAST = {
    "yurina": yurina.DUELLIST,
    "saine": saine.DUELLIST,
    "himika": himika.DUELLIST,
    "tokoyo": tokoyo.DUELLIST,
    "oboro": oboro.DUELLIST,
    "yukihi": yukihi.DUELLIST,
    "yukihi-open": yukihi.OPENED,
    "shinra": shinra.DUELLIST,
    "hagane": hagane.DUELLIST,
    "chikage": chikage.DUELLIST,
    "kururu": kururu.DUELLIST,
    "thallya": thallya.DUELLIST,
    "raira": raira.DUELLIST,
    "utsuro": utsuro.DUELLIST,
    "honoka": honoka.DUELLIST,
}
