// Only Iris says whether a dimension has a sky.
#ifdef IS_IRIS
uniform bool hasSkylight;
#else
const bool hasSkylight = true;
#endif
