# The modules of each library. A module may include only those listed before it.
set(STEELYARD_RUNTIME_MODULES base rules carry scales paths cells minds story production world session)
set(STEELYARD_CONTENT_MODULES content)
set(STEELYARD_TOOLS_MODULES check economy soak report)
set(STEELYARD_C_MODULES capi)
