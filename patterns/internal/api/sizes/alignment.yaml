# What types need of their addresses.
languages: [cpp, opencl, metal]
api:
  - {names: ["packed_{float,half,int,uint,short,ushort,char,uchar}[234]"], is: [aligned-as-parts]}
hints:
  vector-type: ["*[vV]ec{,tor,torized}{,_t,T,Type,_type}", "*[vV]ec[248]*", "*[aA]ligned{_,}[vVaA]*", "{Load,Store,Access}{T,Type}",
    "{load,store,access}_t", "[pP]ack{,ed}{,_t,T,Type,128}"]
  lanes: [~vec, ~vectorized, ~vectorised, "*[vV]ec[248]*", "*{float,half,int}[248]*"]
  vector-transfer: [~load, ~store]
  aligns: [~align, ~aligned, ~alignment, ~unaligned, ~misaligned, ~vectorize, ~vectorizable]
