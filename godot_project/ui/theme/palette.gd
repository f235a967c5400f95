class_name Palette
## The game's colours, for whatever is drawn in code. The Theme beside this file uses the same ones.

const INK := Color("26382b")
const MUTED := Color("5e6450")
const CREAM := Color("fff9e8")
const PAPER := Color("f7eccd")
const SAND := Color("dfc995")
const SUN := Color("ffc93c")
const GRASS := Color("6db544")
const LEAF := Color("2e7236")
const PINE := Color("1d4630")
const CLAY := Color("b93f26")
const SKY := Color("9bd9f2")
const WATER := Color("1b5fb8")
