#include "model/model.hpp"
namespace myriad::model {
std::vector<std::string> extensions() {
    return {".gltf", ".glb"};
}
Contents contents_of(const io::Path&) {
    return {};
}
Model load(const io::Path&) {
    return {};
}
Mesh flattened(const Model&, const std::string&) {
    return {};
}
}  // namespace myriad::model
