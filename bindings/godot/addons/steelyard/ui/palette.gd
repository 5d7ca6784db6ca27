extends RefCounted
# The default colours that the add-on's displays share.

const BACK := Color("1c1624")
const TRACK := Color("4a4058")
const TEXT := Color("fbeed6")
const PLAIN := Color("8da5f3")
const NEAR := Color("f2b84b")
const GOOD := Color("7fd48b")
const BAD := Color("ef6f6c")
