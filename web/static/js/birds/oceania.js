// The Oceania expansion's plumage, written as plumage.js describes.

export const OCEANIA = {
  songbird: `Australian Zebra Finch GWu ear=O moustache=K chest=g band=K flank=r beak=R/cone legs=O tail=K across=W;
    Gould's Finch AYF face=R bib=K chest=M beak=W/cone tail=K/pin rump=A;
    Grey-Headed Mannikin gcU belly=C vent=K beak=G/heavy tail=Q;
    Grey Shrikethrush GgG back=B throat=W beak=K/strong legs=D;
    Korimako VfV face=D tips=N eye=R beak=K/curved tail=N/notched;
    Lewin's Honeyeater DVV ear=y below=u/streaks eye=l beak=K/curved;
    New Holland Honeyeater KWK ear=W brow=W below=K/streaks patch=Y eye=W beak=K/curved tail=K/long rump=Y;
    Regent Bowerbird KKK cap=O nape=Y panel=Y tips=K eye=Y beak=Q/strong;
    Rufous-Banded Honeyeater GWB throat=W chest=r patch=Q beak=K/curved;
    Spangled Drongo KKH below=A/spots eye=R beak=K/strong tail=K/fork;
    Tūī HHN collar=g wattle=W back=U shoulder=A patch=W beak=K/curved tail=H/broad legs=K`,
  plump: `Crimson Chat RRU mask=U nape=U throat=W vent=W rump=R eye=W;
    Mistletoebird NWN throat=R chest=R stripe=K vent=R beak=K/short tail=N/stub;
    Red-Capped Robin KWK forehead=R chest=R bar=W patch=W;
    South Island Robin DyD chest=D flank=G legs=K`,
  upright: `Grey Butcherbird KWG throat=W collar=W tips=K bar=W beak=g/stout tail=K tailTip=W;
    Horsfield's Bronze-Cuckoo TWE cap=B eyeline=U below=B back=V rump=r;
    White-Breasted Woodswallow DWD tips=K beak=l/cone tail=K/stub rump=W`,
  warbler: `Australian Reed Warbler bTB brow=T throat=W beak=u/slim legs=D;
    Golden-Headed Cisticola cTb cap=O above=K/streaks beak=p legs=P tail=U/stub tailTip=T;
    Grey Warbler Ggu eye=R belly=W tail=D tailTip=W legs=K;
    Silvereye fgV ring=W throat=y flank=b back=G`,
  cocktail: `Red-Backed Fairywren KKU back=R tail=K;
    Splendid Fairywren ZZL cap=A cheek=l eyeline=K band=K tips=S tail=Z legs=K;
    Willie-Wagtail KWK brow=W chest=K tail=K/fan legs=K`,
  walker: `Australasian Pipit bWb brow=W moustache=U below=B/streaks above=U/streaks legs=p tail=B/long;
    Horsfield's Bushlark bTr brow=T above=U/scales chest=c beak=b/cone legs=p tail=U/stub;
    Magpie-Lark KWK brow=W ear=W chest=K shoulder=W patch=W eye=W beak=W/strong legs=K rump=W`,
  longtail: `Eastern Whipbird KVV crest=K/peak cheek=W chest=K tail=V/broad;
    Noisy Miner ggG cap=K ear=Y patch=Q below=W/scales beak=Y legs=Q tailTip=W;
    Pheasant Coucal KKr above=T eye=R beak=K/stout tail=U/broad across=b;
    Red Wattlebird uuU cheek=g wattle=R belly=Y vent=u below=W/streaks above=g/streaks eye=R beak=K/curved tailTip=W`,
  crow: `Australian Magpie KKK nape=W shoulder=W back=K vent=W eye=r beak=g/dagger tip=K tail=W tailTip=K legs=K;
    Australian Raven KKK wattle=K eye=W back=N legs=K`,
  paradise: `Count Raggi's Bird-of-Paradise YmC throat=E collar=Y plumes=R beak=l eye=Y`,
  ribbontail: `Princess Stephanie's Astrapia EHK nape=M cap=N band=r back=H tail=K rump=M`,
  dove: `Crested Pigeon ggu crest=K/spike chest=p patch=M bar=K eye=R legs=X tail=D;
    Kererū EWE chest=E back=M tips=H eye=R beak=R legs=R tail=H;
    Many-Colored Fruit-Dove yyy cap=X back=X flank=X vent=X tips=f beak=E tail=g;
    Peaceful Dove gpu above=K/scales chest=g band=D eye=l legs=X`,
  parakeet: `Budgerigar YFY nape=f ear=M above=K/scales beak=Q tail=N rump=F;
    Cockatiel YGG crest=Y/wisp ear=O nape=G shoulder=W patch=W beak=G tail=D;
    Eastern Rosella RYf throat=W chest=R vent=R above=K/scales panel=L shoulder=L beak=W tail=L rump=F;
    Rainbow Lorikeet ZOF nape=f belly=N vent=f band=R beak=R eye=R;
    Red-Winged Parrot FfE back=K shoulder=R patch=R beak=O eye=R tail=F/broad rump=L tailTip=Y`,
  parrot: `Galah XXG cap=W crest=W/peak tips=D vent=g beak=T;
    Major Mitchell's Cockatoo PPW crest=W/curl crestBand=R forehead=X beak=T bar=g;
    Pesquet's Parrot KKK belly=R patch=R shoulder=R below=u/scales beak=K/pick rump=R;
    Sulphur-Crested Cockatoo WWW crest=Y/curl beak=K bar=g legs=D`,
  groundParrot: `Kākāpō ffF face=y above=U/scales below=V/streaks beak=g legs=u across=U;
    Kea VVV above=H/scales below=U/scales flank=O tips=A beak=D/pick legs=D tail=E tailTip=K`,
  fisher: `Laughing Kookaburra WWU crown=B mask=U shoulder=l beak=U/wedge tail=r/notched across=K;
    Sacred Kingfisher TTA cap=A mask=K collar=W back=E tips=L beak=K tail=L`,
  hornbill: `Blyth's Hornbill cKK throat=W ring=l casque=b beak=T tail=W`,
  frogmouth: `Australian Owlet-Nightjar GgG crown=K ear=D ring=U below=G above=D/spots beak=D/fine tail=G/long across=D;
    Tawny Frogmouth GGu brow=g below=D/streaks above=K/streaks eye=Y beak=u across=D`,
  eagle: `Wedge-Tailed Eagle UKU nape=r shoulder=b tips=K beak=T tip=D tail=K/wedge legs=T;
    White-Bellied Sea-Eagle WWG tips=D beak=G tip=D tail=W rump=D legs=T`,
  falcon: `Black-Shouldered Kite WWg shoulder=K ring=K eye=R tips=G tail=W legs=Y;
    Brown Falcon BTB cheek=T moustache=U belly=B above=r/spots beak=G legs=G across=r`,
  owl: `Rufous Owl UcC below=r above=r beak=g`,
  flier: `Welcome Swallow NgN forehead=r throat=r chest=r tips=K tail=K/streamers`,
  glider: `Lesser Frigatebird KKK pouch=R flank=W beak=G tail=K/streamers;
    Abbott's Booby WWK ring=K shoulder=W beak=p/dagger tip=K tail=K/wedge`,
  gull: `Black Noddy KKK cap=W forehead=W beak=K/slim legs=U; Kelp Gull WWK bar=W tail=W beak=Y tip=R legs=f`,
  duck: `Australasian Shoveler SrU moustache=W chest=T below=U/scales shoulder=l vent=K eye=Y beak=K/shovel;
    Green Pygmy-Goose HWH cheek=W below=D/scales back=E beak=D/short;
    Grey Teal uuU throat=W cap=U below=U/spots above=T/scales eye=R;
    Pacific Black Duck TUU cap=K eyeline=K moustache=U below=b/scales above=b/scales patch=E beak=D;
    Pink-Eared Duck gWu ring=U ear=X below=U vent=c beak=G/shovel`,
  stifftail: `Musk Duck KDD pouch=K below=G above=G tail=K/fan`,
  goose: `Australian Shelduck HKK chest=c collar=W shoulder=W patch=E beak=K legs=D;
    Maned Duck BgG crest=K/mane chest=T below=u/spots back=D vent=K tail=K beak=K/short legs=D`,
  archedSwan: `Black Swan KKK tips=W above=D/scales beak=R eye=R`,
  cormorant: `Little Pied Cormorant WWK cap=K nape=K back=K beak=Q/notched legs=K`,
  penguin: `Little Penguin SWN throat=W back=S beak=K tail=S legs=P`,
  heron: `White-Faced Heron GGS face=W chest=p beak=K legs=Q eye=y`,
  bittern: `Rufous Night-Heron cWr cap=K crest=W/plume chest=c beak=K/dagger legs=Y eye=Y`,
  crane: `Brolga RgG crown=g neck=g wattle=D beak=u legs=D eye=Y`,
  ibis: `Australian Ibis KWW tail=K beak=K legs=D;
    Royal Spoonbill WWW face=K crest=W/mane chest=y beak=K/spoon legs=K eye=Y`,
  wader: `Red-Necked Avocet CWW patch=K tips=K beak=K/upturned legs=l;
    Masked Lapwing WWu cap=K face=Y wattle=Y shoulder=K beak=Y/strong legs=m tail=K`,
  plover: `Wrybill gWg throat=W forehead=W band=K beak=K/wry legs=D`,
  rail: `Pūkeko KZK shield=R beak=R/stout eye=R tail=W legs=R shoulder=N;
    Spotless Crake DDC eye=R beak=K legs=X tail=K across=W;
    Plains-Wanderer TTb collar=K chest=c above=U/scales below=B/spots beak=Y/fine eye=y legs=Y tail=b/stub`,
  fowl: `Malleefowl GTb above=U/scales bar=W throat=c bib=K legs=D across=U;
    Orange-Footed Scrubfowl DDB crest=B/peak beak=r legs=O`,
  quail: `Stubble Quail BTB throat=c brow=W below=K/streaks above=T/streaks beak=G legs=p`,
  lyrebird: `Superb Lyrebird uuB throat=r plumes=C tips=C legs=D`,
  emu: `Emu Duu neck=S below=U/streaks eye=O legs=D`,
  cassowary: `Southern Cassowary AKK neck=Z crest=b/helmet plumes=R below=D/streaks legs=u`,
  kiwi: `North Island Brown Kiwi BBB below=U/streaks beak=T legs=b`,
};
