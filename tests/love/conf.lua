package.path = "examples/love/?.lua;bindings/lua/?.lua;" .. package.path
dofile("examples/love/conf.lua")
