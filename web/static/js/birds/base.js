// The base game's plumage, written as plumage.js describes.

export const BASE = {
  songbird: `American Goldfinch YYK cap=K bar=W; American Redstart KWK bib=K bar=O;
    American Robin DrD beak=Y; Ash-Throated Flycatcher byB crest=b; Baird's Sparrow TWB cap=B;
    Baltimore Oriole KOK bar=W; Bell's Vireo gyV; Blue-Gray Gnatcatcher SWS; Blue Grosbeak LLN bar=r;
    Blue-Winged Warbler YYS mask=K bar=W; Bobolink KKK cap=y bar=W; Bushtit bgG;
    Carolina Chickadee WTG cap=K bib=K; Cassin's Finch PWB cap=R; Cassin's Sparrow bgB;
    Cedar Waxwing byG crest=b mask=K bar=R; Cerulean Warbler lWS bar=W;
    Chestnut-Collared Longspur TKB cap=K collar=r; Chipping Sparrow ggB cap=r mask=K;
    Common Yellowthroat VYV mask=K; Dark-Eyed Junco DWD beak=P; Dickcissel GYB bib=K;
    Eastern Bluebird LrL; Eastern Kingbird KWD; Eastern Phoebe UWG; Grasshopper Sparrow TTB cap=U;
    Gray Catbird GGD cap=K; Great Crested Flycatcher GYB crest=B; Hermit Thrush BWB bar=r;
    Hooded Warbler YYV cap=K bib=K; Horned Lark yWb mask=K crest=K; House Finch RPB;
    Indigo Bunting LLN; Juniper Titmouse GgG crest=G; Lazuli Bunting lWS bib=O bar=W;
    Lincoln's Sparrow GTB cap=B; Loggerhead Shrike gWK mask=K bar=W;
    Mountain Bluebird llL; Mountain Chickadee WgG cap=K bib=K mask=K;
    Northern Cardinal RRm crest=R bib=K beak=O; Painted Bunting LRE; Painted Whitestart KRK bar=W;
    Pine Siskin bTB bar=Y; Prothonotary Warbler YYS; Red Crossbill RrU; Red-Eyed Vireo gWV cap=D;
    Red-Winged Blackbird KKK bar=R; Rose-Breasted Grosbeak KWK bib=R bar=W beak=T;
    Ruby-Crowned Kinglet VyV cap=R bar=W; Savannah Sparrow bWB mask=Y; Say's Phoebe GrD;
    Song Sparrow gWB cap=B bib=B; Spotted Towhee KrK bar=W; Sprague's Pipit TWb;
    Tufted Titmouse gWS crest=S; Western Meadowlark TYB bib=K cap=B; Western Tanager RYK bar=Y;
    White-Crowned Sparrow GgB cap=W mask=K; Yellow-Breasted Chat VYV mask=W;
    Yellow-Headed Blackbird YKK bib=Y bar=W; Yellow-Rumped Warbler SWD bar=Y bib=Y;
    Bronzed Cowbird KKN; Brown-Headed Cowbird BKK; Brewer's Blackbird MKK`,
  wren: `Bewick's Wren BgB mask=W; Carolina Wren rTr mask=W; House Wren bTB`,
  longtail: `American Crow KKK; Fish Crow KKN; Common Raven KKK bib=D; Chihuahuan Raven KKK collar=g;
    Black-Billed Magpie KWN bib=K bar=W; Blue Jay WWL crest=L cap=L collar=K bar=W;
    Steller's Jay KLN crest=K; Clark's Nutcracker ggK bar=W; Common Grackle NUK;
    Northern Mockingbird GgD bar=W; Scissor-Tailed Flycatcher gWD bar=P;
    Yellow-Billed Cuckoo BWB beak=Y bar=r; Greater Roadrunner BTU crest=U mask=l bar=W`,
  climber: `Acorn Woodpecker WWK cap=R bib=K; Downy Woodpecker WWK cap=R mask=K bar=W;
    Northern Flicker GTb bib=K bar=K; Pileated Woodpecker WKK crest=R cap=R mask=K;
    Red-Bellied Woodpecker TTD cap=R bar=W; Red-Cockaded Woodpecker WWK cap=K bar=W;
    Red-Headed Woodpecker RWK bar=W; Yellow-Bellied Sapsucker WyK cap=R bib=R mask=K bar=W;
    Pygmy Nuthatch WTS cap=B; Red-Breasted Nuthatch WrS cap=K mask=K;
    White-Breasted Nuthatch WWS cap=K`,
  raptor: `American Kestrel WTS cap=S bar=r; Bald Eagle WUU beak=Y; Broad-Winged Hawk BTU;
    Cooper's Hawk gTS cap=D; Ferruginous Hawk gWr; Golden Eagle bUU; Mississippi Kite gGD mask=K;
    Northern Harrier GWG; Osprey WWU mask=U; Peregrine Falcon DWS bib=W; Red-Shouldered Hawk brU bar=W;
    Red-Tailed Hawk BTB bar=r; Swainson's Hawk BWU bib=r; Black Vulture GKK collar=K;
    California Condor PKK collar=K bar=W; Turkey Vulture RUU collar=U beak=W`,
  owl: `Barn Owl WWb; Barred Owl gTB; Burrowing Owl TTB; Eastern Screech-Owl gGD crest=D;
    Great Horned Owl rTU crest=U; Spotted Owl bBU`,
  duck: `Barrow's Goldeneye NWK bar=W; Black-Bellied Whistling-Duck Grr beak=R bar=W; Brant KGU collar=W;
    Canvasback mgW collar=K; Common Loon KWK collar=W bar=W; Common Merganser EWK beak=R;
    Hooded Merganser KrK crest=W beak=K; Mallard EBg beak=Y collar=W bar=L; Northern Shoveler ErW beak=K bar=l;
    Red-Breasted Merganser ErK crest=E beak=R collar=W; Ruddy Duck Wrr cap=K beak=l;
    Wood Duck ETN crest=E collar=W beak=R; American Coot KDD beak=W; Pied-Billed Grebe BbU beak=W;
    Purple Gallinule MME beak=R`,
  swan: `Canada Goose KTB bib=W; Trumpeter Swan WWW beak=K; Clark's Grebe WWD cap=K beak=Y;
    Anhinga KKD beak=Y bar=W; Double-Crested Cormorant KKU beak=O`,
  pelican: `American White Pelican WWW beak=O bar=K; Brown Pelican yBG beak=b`,
  heron: `American Bittern bTB beak=Y; Black-Crowned Night-Heron WgG cap=K; Great Blue Heron gSS cap=K beak=Y;
    Great Egret WWW beak=Y; Green Heron mmE cap=E; Snowy Egret WWW beak=K crest=W;
    Roseate Spoonbill WPP beak=b bar=R; Sandhill Crane gGG cap=R; Whooping Crane WWW cap=R bar=K;
    White-Faced Ibis mmE mask=W; Wood Stork DWW beak=b bar=K`,
  shorebird: `American Avocet rWK bar=W; American Oystercatcher KWU beak=R; American Woodcock bTB cap=U;
    Black-Necked Stilt WWK cap=K; Killdeer WWb cap=b collar=K mask=K; King Rail brB beak=O;
    Spotted Sandpiper bWb beak=O; Willet GgG bar=W; Wilson's Snipe TWB cap=U bar=T`,
  gull: `Atlantic Puffin WWK cap=K collar=K beak=O; Black Skimmer WWK cap=K beak=R; Black Tern KKG;
    Forster's Tern WWg cap=K beak=O; Franklin's Gull KWG beak=R; Ring-Billed Gull WWg beak=Y`,
  fowl: `California Quail BSB crest=K bib=K; Scaled Quail GgG crest=W; Northern Bobwhite Wbr cap=U mask=U;
    Greater Prairie-Chicken bTB bib=O crest=U bar=T; Wild Turkey lUB bib=R bar=T;
    Inca Dove gTb; Mourning Dove bTb bar=U`,
  flier: `Barn Swallow NTN bib=r; Chimney Swift DGU; Purple Martin MNN; Tree Swallow LWN; Vaux's Swift UgD;
    Violet-Green Swallow EWM; White-Throated Swift KWK bib=W; Common Nighthawk BTU bar=W bib=W`,
  hummingbird: `Anna's Hummingbird PgE bib=R; Black-Chinned Hummingbird KgE bib=M;
    Ruby-Throated Hummingbird EWE bib=R`,
  kingfisher: `Belted Kingfisher SWS crest=S collar=W`,
};
