// The Asia expansion's plumage, written as plumage.js describes.

export const ASIA = {
  songbird: `Baya Weaver YYB cheek=U throat=U belly=T above=Y/streaks beak=D/heavy tail=B/stub;
    Black Drongo KKK back=N eye=m beak=K/strong tail=K/fork legs=K;
    Black-Naped Oriole YYY mask=K tips=K patch=K beak=P/strong eye=R tail=K tailTip=Y;
    Brambling KWK throat=O chest=O shoulder=O bar=W beak=Y/cone tail=K/notched rump=W;
    Common Iora YYK cap=V back=V bar=W shoulder=W beak=S/strong;
    Desert Finch bTb eyeline=K patch=P tips=K bar=W beak=K/cone tail=K/notched;
    Fire-Fronted Serin KYQ forehead=R chest=K below=K/streaks above=K/streaks beak=D/cone tail=U/notched;
    Red Avadavat RRm eyeline=K below=W/spots above=W/spots vent=K beak=R/cone tail=K rump=R;
    Red-Vented Bulbul KuU crest=K/peak chest=U vent=R above=g/scales tail=K/long rump=W tailTip=W;
    Rosy Starling KPK crest=K/mane bib=K back=P vent=K beak=c/strong legs=P;
    Scaly-Breasted Munia CWB below=U/scales bib=C beak=D/heavy tail=Q/wedge;
    Trumpeter Finch gpp cheek=p patch=P tips=u beak=R/heavy legs=P tail=u rump=P;
    Twite bTB throat=c below=B/streaks above=U/streaks beak=Y/cone tail=U/notched rump=P`,
  plump: `Azure Tit WWL eyeline=N back=l bar=W beak=D/short tail=L/long tailTip=W;
    Bearded Reedling lTc moustache=K flank=c vent=K patch=K bar=W eye=Y beak=O/short tail=c/pointed;
    Coppersmith Barbet YyF nape=E forehead=R eyeline=K collar=R below=E/streaks beak=K/heavy legs=R tail=E/stub;
    Plumbeous Redstart SSS vent=r tips=D tail=r/fan;
    White-Browed Tit-Warbler vvu cap=r brow=W flank=M tail=N/long rump=Z;
    Willow Tit WTu cap=K nape=K bib=K patch=g beak=K/short`,
  upright: `Blue Rock-Thrush SSN below=N/scales back=S tips=K beak=K/strong;
    Brown Shrike WTB cap=r nape=r mask=K flank=c beak=K/notched tail=r/long;
    Grandala ZZK back=Z eyeline=K tail=K/notched legs=K;
    Green Bee-Eater FfF cap=Q throat=a mask=K collar=K tips=E eye=R beak=K/curved tail=E/pin;
    Small Minivet DOD throat=K belly=Y patch=O tail=K/long rump=O;
    Verditer Flycatcher AaA chest=A eyeline=K tips=L beak=K/short;
    Violet Cuckoo MWM chest=M below=M eye=R beak=O/strong`,
  cocktail: `Common Tailorbird gWf cap=r throat=W back=F beak=u/slim legs=p tail=V/pointed;
    Graceful Prinia bWb above=U/streaks throat=W flank=T eye=c legs=p across=B tailTip=K;
    Oriental Magpie-Robin KWK chest=K shoulder=W patch=W beak=K/strong legs=K`,
  warbler: `Olive-Backed Sunbird VYV throat=N bib=N chest=N beak=K/curved tail=K/stub legs=K`,
  walker: `Common Myna KBB ring=Y ear=Y chest=U vent=W patch=W tips=K beak=Y/strong legs=Y tail=K tailTip=W;
    Crested Lark bTb crest=b/spike brow=W above=B/streaks below=b/streaks beak=u/strong legs=p;
    Desert Wheatear cTK throat=K mask=K brow=W back=c belly=W rump=W legs=K;
    Gray Wagtail GYG brow=W bib=K tips=K legs=p tail=K/long rump=Y`,
  hoopoe: `Eurasian Hoopoe ccK crest=c/fan crestBand=K shoulder=c vent=W bar=W rump=W legs=D`,
  longtail: `Asian Koel KKK back=N eye=R beak=f/stout tail=K/broad legs=D;
    Common Green Magpie FFm mask=K crest=F/mane back=F beak=R legs=R eye=R tail=F/pointed tailTip=W;
    Sri Lanka Blue-Magpie CLC chest=C back=L eye=R beak=R/stout legs=R tail=L/broad tailTip=W;
    White-Crested Laughingthrush WCC crest=W/shag mask=K chest=W beak=K tail=U`,
  crow: `House Crow GDK face=K cap=K bib=K chest=G belly=K legs=K;
    Large-Billed Crow KKK back=N beak=K/wedge tail=K/wedge legs=K;
    Rook KKK face=g back=M beak=g/dagger tip=D legs=K`,
  dove: `Asian Emerald Dove ppE cap=g brow=W belly=B shoulder=F tips=U beak=R legs=X tail=U;
    Rock Pigeon SGg chest=M collar=E bar=K tips=D eye=O legs=X tail=G tailTip=K;
    Spotted Dove gpB collar=K above=T/spots eye=O legs=X tail=U/long tailTip=W;
    Zebra Dove gpu face=l below=D above=K legs=X tail=u/long`,
  parakeet: `Rose-Ringed Parakeet FfF collar=X bib=K tips=E beak=R eye=y tail=A`,
  fisher: `Stork-Billed Kingfisher cQA cap=B mask=B tips=L beak=R/wedge legs=R tail=L;
    White-Throated Kingfisher CCA throat=W chest=W shoulder=C patch=K beak=R legs=R`,
  hornbill: `Great Hornbill yKK face=K casque=Q beak=Y bar=y vent=W tail=W tailBand=K eye=R`,
  frogmouth: `Sri Lanka Frogmouth rrC brow=c above=W/spots below=c/spots eye=Y beak=b`,
  climber: `Eurasian Treecreeper bWb throat=W brow=W above=U/streaks bar=T beak=U/curved;
    Great Spotted Woodpecker WWK cap=K nape=R moustache=K shoulder=W above=W/spots vent=R beak=D/dagger`,
  raptor: `Brahminy Kite WrC chest=W tips=K beak=y legs=Y tail=r`,
  eagle: `Philippine Eagle TWB crest=b/shag mask=u above=T/scales eye=l beak=S legs=Y`,
  falcon: `Eurasian Kestrel GTr cheek=T moustache=D above=K/spots below=U/spots tips=U legs=Y tail=G tailTip=K`,
  soarer: `Eurasian Marsh-Harrier TCB panel=g tips=K below=U/streaks eye=Y tail=g`,
  vulture: `Indian Vulture DTT panel=b tips=U plumes=W beak=y legs=G tail=U`,
  owl: `Eurasian Eagle-Owl bcB crest=U eye=O below=U/streaks above=K/streaks brow=U;
    Forest Owlet gWu above=g below=u brow=W beak=Y;
    Oriental Bay-Owl pcC crest=C eye=K above=Y/spots below=U/spots brow=C beak=T`,
  duck: `Common Teal CgG mask=E chest=T vent=y patch=E bar=W tail=K;
    Eurasian Coot KDD shield=W beak=W/strong eye=R tail=K/stub;
    Smew WWW ring=K crest=W/peak band=K back=K tips=G beak=G/notched tail=G`,
  mandarin: `Mandarin Duck OcU crest=E/mane cap=E mask=W chest=M band=W vent=W patch=L plumes=O beak=R`,
  stifftail: `White-Headed Duck WrB crown=K neck=K chest=C beak=A tail=K`,
  diver: `Little Grebe UbU cheek=C neck=C vent=W eye=y beak=K/short`,
  penguin: `Rhinoceros Auklet DGK brow=W moustache=W back=K belly=g horn=T beak=O/stout eye=y legs=y`,
  goose: `Ruddy Shelduck Trr neck=c collar=K shoulder=W tips=K tail=K beak=K legs=K`,
  cormorant: `Great Cormorant KKU throat=W above=K/scales flank=W eye=E beak=Q legs=K tail=K`,
  heron: `Little Egret WWW crest=W/plume beak=K legs=K eye=Y bar=g;
    Purple Heron rmD cap=K eyeline=K crest=K/plume shoulder=m beak=Q eye=Y`,
  bittern: `Yellow Bittern cTb cap=D below=c/streaks tips=K tail=K beak=Y legs=f eye=Y`,
  stork: `Black Stork KWK chest=K back=H ring=R beak=R legs=R;
    Greater Adjutant pWD neck=c pouch=O collar=W patch=g beak=T legs=g`,
  crane: `Red-Crowned Crane WWW face=K throat=K crown=R neck=K tail=K beak=V legs=D;
    Sarus Crane Rgg crown=g collar=R neck=g tail=W beak=V legs=P eye=O`,
  ibis: `Crested Ibis WWW face=R crest=W/mane panel=P tail=P beak=K tip=R legs=R eye=Y`,
  shorebird: `Ibisbill gWG face=K cap=K chest=g band=K beak=R/sickle legs=X`,
  wader: `Red-Wattled Lapwing KWb cheek=W chest=K ring=R beak=R/strong tip=K legs=Y tail=K`,
  plover: `Common Sandpiper uWu throat=W brow=W chest=b above=U/streaks beak=U/slim legs=V;
    Little Ringed Plover WWb cap=b mask=K band=K eye=Y legs=p;
    Spoon-Billed Sandpiper rWB chest=r above=K/spots beak=K/spatula legs=K`,
  fowl: `Himalayan Monal EKZ crest=E/crown nape=r collar=Q ring=A back=M shoulder=A tail=r/broad rump=W;
    Satyr Tragopan KRB nape=R wattle=L below=W/spots above=W/spots legs=p tail=U`,
  pheasant: `Golden Pheasant cRN crest=Y/mane cap=Y neck=O collar=K back=E panel=C beak=Y legs=Q tail=b rump=Y across=U/spots;
    Green Pheasant NHS face=R neck=M back=V below=E/scales beak=T tail=u across=K`,
  rooster: `Red Junglefowl RKC crest=R/comb wattle=R neck=O patch=N tips=r tail=H beak=T legs=G`,
  peacock: `Indian Peafowl ZZT crest=A/crown brow=W above=K plumes=F beak=T`,
  bustard: `Great Indian Bustard WWB cap=K band=K above=b/scales shoulder=K beak=T legs=Q`,
};
