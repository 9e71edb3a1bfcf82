# No name is drawn twice in a book, and no surname is in two lists.
lists:
  towns: [
    Wexcombe, Saltby, Dunmarket, Ottersea, Great Tolling, Harbury Staithe, Nethercote, Market Orrin, Pellham,
    Cawdle, Stoke Ferrers, Ludwick, Brackwater, Upper Sallow, Fenny Marden, Kettlesby, Yarnmouth, Chipping Vane,
    Aldersluice, Thrupton, Osmouth, Gannet Bridge, Idlecombe, Long Askham, Murrowby, Quenby, Rushall Cross, Tadwell,
    Ember Regis, Hythe End
    ]
  she: [
    Thirza, Dorcas, Keziah, Honor, Tabitha, Avis, Bridget, Philippa, Winifred, Hester, Judith, Lettice, Maud, Nancy,
    Olive, Prudence, Rhoda, Sybil, Ursula, Verity, Zillah, Bertha, Cicely, Dinah, Edith, Flora, Georgiana, Harriet,
    Imogen, Jemima, Kitty, Lavinia, Miriam, Nesta, Ottilie, Peggy, Queenie, Rosamund, Susannah, Tamsin, Una,
    Wilhelmina, Augusta, Beryl, Connie, Damaris, Effie, Gwen, Hilda, Joan
    ]
  he: [
    Barnaby, Jabez, Lemuel, Osric, Tobit, Enoch, Ambrose, Bertram, Clement, Dunstan, Fergus, Gilbert, Horace, Ivor,
    Jethro, Kit, Lionel, Matthias, Ned, Obadiah, Percy, Quentin, Rufus, Septimus, Titus, Urban, Vernon, Wilfred,
    Zachary, Alban, Basil, Cuthbert, Denzil, Frank, Godfrey, Humphrey, Isaac, Josiah, Luke, Maurice, Noel, Perkin,
    Ralph, Sidney, Toller, Walter, Amos, Crispin, Hugh, Gregory
    ]
  mr: [
    Mr Harbottle, Mr Quennell, Mr Stroud, Mr Ablett, Mr Bulmer, Mr Catchpole, Mr Dimmock, Mr Eccles, Mr Fothergill,
    Mr Gammage, Mr Hobday, Mr Izzard, Mr Jellicoe, Mr Kedge, Mr Lumb, Mr Maddern, Mr Nuttall, Mr Orchardson,
    Mr Pocock, Mr Rudge, Mr Scrase, Mr Tulk, Mr Umpleby, Mr Vosper, Mr Wagstaff, Mr Yelland, Mr Brill, Mr Cobbold,
    Mr Drewitt, Mr Gedney
    ]
  mrs: [
    Mrs Ingleby, Mrs Pask, Mrs Amory, Mrs Bellamy, Mrs Crake, Mrs Dauntsey, Mrs Entwistle, Mrs Frayne, Mrs Garland,
    Mrs Hurrell, Mrs Jessop, Mrs Kitching, Mrs Loveday, Mrs Mottram, Mrs Noakes, Mrs Oddie, Mrs Prideaux,
    Mrs Quarrie, Mrs Ravenhill, Mrs Sugden, Mrs Tremlett, Mrs Uttley, Mrs Venables, Mrs Wimbush, Mrs Yeo, Mrs Askew,
    Mrs Bickerstaff, Mrs Culpin, Mrs Dunnage, Mrs Fitch
    ]
