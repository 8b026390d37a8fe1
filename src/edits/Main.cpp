#include "src/edits/Editor.h"

int main(int argc, char **argv) {
  rollfuzz::planter::Editor editor({argv + 1, argv + argc});
  editor.wrap();
  editor.write();
}
