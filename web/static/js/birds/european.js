// The European expansion's plumage, written as plumage.js describes.

export const EUROPEAN = {
  songbird: `Bullfinch KXG cheek=X back=G beak=K/cone tips=K panel=K bar=W vent=W tail=K rump=W;
    Common Blackbird KKK beak=O/strong eye=Y tail=K/long;
    Common Chaffinch SpU face=r cheek=r chest=r back=C shoulder=W bar=W beak=G/cone tail=D/notched;
    Common Nightingale BTB throat=T ring=T beak=U/fine tail=r/fan;
    Eurasian Golden Oriole YYK back=Y patch=Y eyeline=K beak=X/strong eye=R tailTip=Y;
    Eurasian Tree Sparrow WTB cap=C ear=K bib=K above=U/streaks bar=W beak=K/cone;
    European Goldfinch WTK face=R nape=K crown=K flank=b back=b bar=Y patch=Y beak=T/cone tail=K/notched;
    Great Tit KYS cheek=W bib=K stripe=K back=V bar=W;
    Hawfinch cpN nape=g bib=K back=U bar=W beak=G/heavy tail=B/stub tailTip=W;
    House Sparrow ggB nape=C mask=C cap=G bib=K above=K/streaks bar=W beak=K/cone;
    Parrot Crossbill RRU vent=g back=m beak=D/crossed tail=U/notched;
    Yellowhammer YYr eyeline=V ear=V above=U/streaks below=r/streaks beak=G/cone tail=U/notched rump=r`,
  plump: `Coal Tit KTS cheek=W bib=K bar=W above=g/spots;
    European Robin BWB face=O throat=O chest=O flank=T;
    Goldcrest VTV cap=K crown=Y ring=g patch=K bar=W tail=V/stub;
    Long-Tailed Tit WWK brow=K belly=p back=p bar=W beak=K/short tail=K/long`,
  upright: `Black Redstart DKD face=K patch=W vent=r tail=O;
    Bluethroat BWB brow=W throat=Z chest=r bib=Z collar=Z rump=r tail=U;
    European Bee-Eater YAE cap=C mask=K forehead=W collar=K back=C shoulder=Q eye=R beak=K/curved tail=E/pin;
    European Roller aaA back=r shoulder=Z tips=N eyeline=D beak=K/stout tail=A tailTip=N;
    Red-Backed Shrike gpr throat=W mask=K tips=U beak=K/notched tail=K/long rump=G`,
  warbler: `Common Chiffchaff VyV brow=y eyeline=U belly=W legs=K;
    Dunnock GGB cap=B ear=B above=K/streaks flank=b legs=r;
    Lesser Whitethroat GWu throat=W mask=D flank=T legs=D;
    Moltoni's Warbler GpG throat=p moustache=W eye=R tips=D;
    Savi's Warbler BTB brow=T throat=W flank=b tail=B/fan`,
  cocktail: `Cetti's Warbler CgC brow=g throat=W vent=b tail=C/fan`,
  wren: `White-Throated Dipper UDD throat=W chest=W back=D belly=K flank=C beak=K/fine tail=D/stub`,
  walker: `Common Starling HKH below=y/spots above=T/spots nape=M beak=Y/dagger legs=P tail=K/stub;
    Snow Bunting WWK patch=W shoulder=W ear=T beak=Q/cone legs=K tail=K/notched;
    Thekla's Lark bWB crest=B/peak brow=W below=U/streaks above=U/streaks beak=u/short rump=r;
    White Wagtail WWG nape=K crown=K bib=K chest=K tips=K bar=W legs=K tail=K/long`,
  longtail: `Common Cuckoo GWG chest=G below=D tips=D eye=Y beak=D/notched legs=Y tail=D/broad across=W/spots;
    Eurasian Jay ppK back=p shoulder=l patch=W moustache=K crown=g throat=W vent=W rump=W;
    Eurasian Magpie KWN chest=K back=K shoulder=W vent=K beak=K/stout tail=E/pointed legs=K`,
  crow: `Carrion Crow KKK legs=K; Hooded Crow KgK bib=K chest=K back=g legs=K;
    Eurasian Nutcracker BBU cap=U below=W/spots back=B vent=W tailTip=W beak=K/dagger legs=K`,
  dove: `Eurasian Collared-Dove TTb collar=K chest=p tips=D eye=R legs=X tailTip=W;
    European Turtle Dove gpc above=K/scales ear=K belly=W tips=D eye=O legs=X tail=D tailTip=W`,
  fisher: `Common Kingfisher LOL cheek=O throat=W ear=W back=A above=a/spots beak=K legs=R tail=A/stub`,
  climber: `Black Woodpecker KKK cap=R eye=W beak=T/dagger;
    Corsican Nuthatch WTS cap=K eyeline=K beak=D/slim;
    Eurasian Green Woodpecker gyF cap=R mask=K moustache=R tips=U rump=Y eye=W beak=D/dagger;
    Eurasian Nuthatch WcS cap=S eyeline=K vent=C beak=D/dagger;
    Short-Toed Treecreeper BWB throat=W brow=T above=T/streaks belly=T beak=U/curved;
    White-Backed Woodpecker WWK cap=R moustache=K above=W below=D/streaks vent=P beak=D/dagger`,
  raptor: `Common Buzzard BTU chest=B below=B above=B/scales beak=Y tip=K legs=Y across=b;
    Eurasian Sparrowhawk SWS cheek=c below=r eye=O legs=Y tail=S across=D;
    European Honey Buzzard GWB below=B/spots tips=U eye=Y legs=Y tailTip=K;
    Northern Goshawk DWD throat=W brow=W below=D eye=O legs=Y tail=G across=K`,
  eagle: `Bonelli's Eagle BWU throat=W below=U/streaks beak=G tip=K eye=Y legs=Y tail=G tailTip=K;
    Eastern Imperial Eagle UUU nape=c cap=c shoulder=W beak=Y tip=D legs=Y tail=G tailTip=K`,
  falcon: `Eleonora's Falcon UrU cheek=T moustache=U below=K/streaks eye=l beak=G legs=f;
    Eurasian Hobby DWD cheek=W throat=W moustache=K below=K/streaks vent=R eye=Y legs=Y`,
  vulture: `Griffon Vulture Wbb panel=B tips=K plumes=W beak=T legs=G tail=K`,
  soarer: `Montagu's Harrier GgG tips=K patch=K below=r/streaks eye=Y beak=Y tip=K;
    Red Kite grC tips=K patch=W below=U/streaks beak=Y tip=K tail=r/fork`,
  flier: `Common Swift UUU throat=g tips=K tail=U/notched;
    Wilson's Storm Petrel KKK panel=D tips=K vent=W beak=K/notched tail=K/stub rump=W`,
  owl: `Little Owl bTB above=W/spots below=B/streaks brow=W beak=y; Snowy Owl WWW above=D/spots below=G/spots`,
  duck: `Common Goldeneye HWK ear=W neck=W patch=W shoulder=W eye=Y beak=K/goose;
    Common Moorhen KDU shield=R beak=R/strong tip=Y bar=W tail=W eye=R`,
  diver: `Black-Throated Diver GWK neck=K above=W back=K collar=W eye=R`,
  grebe: `Great Crested Grebe WWU nape=r cap=K crest=K/peak collar=C flank=c eye=R beak=P`,
  archedSwan: `Mute Swan WWW beak=O knob=K bar=g`,
  goose: `Greylag Goose ugu above=g vent=W tail=W beak=O legs=P`,
  heron: `Grey Heron WgG neck=g brow=K crest=K/plume shoulder=K tips=D beak=Q`,
  bittern: `Common Little Bittern cTK cap=K shoulder=T patch=T beak=Y legs=f eye=Y;
    Squacco Heron cTW back=c crest=T/mane below=b/streaks beak=l tip=K legs=Q eye=Y`,
  stork: `White Stork WWW panel=K beak=R legs=R`,
  flamingo: `Greater Flamingo PPP patch=X tips=K bar=X beak=p tip=K legs=X eye=y`,
  wader: `Black-Tailed Godwit rWu chest=r below=B above=U/spots beak=O/probe tip=K legs=K tail=K`,
  shorebird: `Ruff CWB crest=C/ruff crestBand=K face=c chest=K above=K/scales beak=O/slim legs=O`,
  plover: `Red Knot rrG cap=u above=K/spots vent=W beak=K/slim legs=D`,
  gull: `Audouin's Gull WWg tips=K tail=W beak=R tip=K legs=V;
    Black-Headed Gull UWg nape=W tips=K tail=W beak=m legs=R`,
  glider: `Northern Gannet yWW tips=K eyeline=K eye=l beak=g/dagger tail=W/wedge`,
  quail: `Red-Legged Partridge ucu throat=W brow=W eyeline=K collar=K chest=S flank=W below=C beak=R legs=R`,
  bustard: `Little Bustard SWb cap=b neck=K collar=W above=U/scales legs=Q`,
};
