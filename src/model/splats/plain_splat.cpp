// .splat: 32 bytes for each splat, with no header and no harmonics.
#include "model/faults.hpp"
#include "model/readers.hpp"
#include "model/scan.hpp"
#include "model/splats/splat_builder.hpp"

namespace myriad::model {

Model read_splat(std::string_view file, const io::Path& /*path*/) {
    struct Row {
        vec3 position;
        vec3 scale;
        u8vec4 color;
        u8vec4 rotation;  // with w first
    };
    if (file.size() % sizeof(Row) != 0) {
        fail_as_cut_short("its size is no multiple of {} bytes", sizeof(Row));
    }
    SplatBuilder builder{file.size() / sizeof(Row), 0, {0, -1, 0}};
    for (std::size_t at = 0; at < file.size(); at += sizeof(Row)) {
        const auto row = value_at<Row>(file, at);
        const vec4 color = vec4{row.color} / 255.0F;
        const vec4 turn = vec4{row.rotation} - 128.0F;
        builder.add(row.position, {.opacity = color.a,
                                   .scale = row.scale,
                                   .rotation = {turn[1], turn[2], turn[3], turn[0]},
                                   .color = color});
    }
    return std::move(builder).finish();
}

}  // namespace myriad::model
