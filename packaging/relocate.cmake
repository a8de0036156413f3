# Has the program FILE look for its libraries in the package, and nowhere else.
file(RPATH_SET FILE "${FILE}" NEW_RPATH "$ORIGIN/../lib")
