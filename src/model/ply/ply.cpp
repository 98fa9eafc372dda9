// PLY: tables of vertices and faces, with whatever columns their writer chose.
#include "model/builder.hpp"
#include "model/colors.hpp"
#include "model/ply/ply_values.hpp"
#include "model/readers.hpp"
#include "model/side_files.hpp"
#include "model/splats/splat_builder.hpp"
#include "model/splats/splat_ply.hpp"

namespace myriad::model {
namespace {

/// The single values that Myriad reads from a row. The components of a vector follow each other.
enum class Column : std::uint8_t {
    x,
    y,
    z,
    nx,
    ny,
    nz,
    red,
    green,
    blue,
    dc_red,
    dc_green,
    dc_blue,
    alpha,
    u,
    v,
    texture,
    other
};

Column column_of(const PlyProperty& property) {
    constexpr std::array names{" x ",
                               " y ",
                               " z ",
                               " nx normal_x ",
                               " ny normal_y ",
                               " nz normal_z ",
                               " red r diffuse_red ",
                               " green g diffuse_green ",
                               " blue b diffuse_blue ",
                               " f_dc_0 ",
                               " f_dc_1 ",
                               " f_dc_2 ",
                               " alpha ",
                               " u s texture_u texture_s ",
                               " v t texture_v texture_t ",
                               " texnumber "};
    const auto* const found = std::ranges::find_if(names, [&](std::string_view spellings) {
        return spellings.find(' ' + property.name + ' ') != std::string_view::npos;
    });
    return property.length_type ? Column::other : static_cast<Column>(found - names.begin());
}

/// Reads the rows of one element.
class PlyRows {
public:
    PlyRows(const PlyElement& element, PlyValues& values)
        : element_{&element}, values_{&values}, columns_(element.properties.size()) {
        std::ranges::transform(element.properties, columns_.begin(), column_of);
    }

    [[nodiscard]] std::ptrdiff_t count(Column column) const {
        return std::ranges::count(columns_, column);
    }

    [[nodiscard]] bool is_whole(Column column) const {
        const auto at =
            static_cast<std::size_t>(std::ranges::find(columns_, column) - columns_.begin());
        return at < columns_.size() && element_->properties[at].type.is_whole;
    }

    /// `take_list` returns false for a list that it doesn't read.
    void next(const auto& take_list) {
        for (std::size_t i = 0; i < columns_.size(); ++i) {
            const PlyProperty& property = element_->properties[i];
            if (!property.length_type) {
                row_.at(static_cast<std::size_t>(columns_[i])) = values_->take(property.type);
            } else if (!take_list(property)) {
                values_->skip(property);
            }
        }
        values_->end_row();
    }

    void next() {
        next([](const PlyProperty& /*list*/) { return false; });
    }

    /// What the element lacks is 0.
    [[nodiscard]] double operator[](Column column) const {
        return row_.at(static_cast<std::size_t>(column));
    }

    [[nodiscard]] dvec3 vector(Column first) const {
        const auto at = static_cast<std::size_t>(first);
        return {row_.at(at), row_.at(at + 1), row_.at(at + 2)};
    }

private:
    const PlyElement* element_;
    PlyValues* values_;
    std::vector<Column> columns_;
    std::array<double, static_cast<std::size_t>(Column::other) + 1> row_{};
};

bool is_corner_list(const PlyProperty& property) {
    return property.length_type &&
           (property.name == "vertex_indices" || property.name == "vertex_index");
}

/// The faces, which are kept until the end because they may come before the vertices.
struct PlyFaces {
    struct Face {
        std::uint32_t corners = 0;
        std::uint32_t texture = 0;
        bool has_uvs = false;
    };

    std::vector<Face> faces;
    std::vector<std::uint32_t> indices;
    std::vector<vec2> uvs;  // for the corners of the faces that have them
    RawColors colors{true};
};

class PlyReader {
public:
    PlyReader(const PlyHeader& header, std::string_view body, const io::Path& path)
        : header_{&header}, values_{body, header.format}, textures_{path, builder_.notes()} {}

    Model read() && {
        for (const PlyElement& element : header_->elements) {
            values_.require_room_for(element);
            PlyRows rows{element, values_};
            if (element.name == "vertex" && shape_.mesh.vertices.empty()) {
                read_vertices(rows, element.count);
            } else if (element.name == "face" && element.count > 0 && faces_.faces.empty()) {
                read_faces(rows, element);
            } else {
                skip_rows(rows, element);
            }
        }
        if (values_.has_more()) {
            builder_.note(
                "it goes on after the rows that its header lists, and the rest is left out");
        }
        if (is_translucent_) {
            builder_.note("the alpha of its colours is left out, so it is opaque");
        }
        if (has_colors_) {
            builder_.mark_colors();
        }
        if (faces_.faces.empty()) {
            shape_.points = std::exchange(shape_.mesh.vertices, {});
        }
        add_faces();
        return std::move(builder_).finish_with(std::move(shape_));
    }

private:
    /// An alpha of 0 doesn't count, because exporters write that when they have none.
    void look_for_alpha(const PlyRows& rows) {
        const double alpha = rows[Column::alpha];
        if (alpha > 0 && alpha < 255 && (alpha < 1 || rows.is_whole(Column::alpha))) {
            is_translucent_ = true;
        }
    }

    void read_vertices(PlyRows& rows, std::uint64_t count) {
        require_at_most(max_points, count, "vertices");
        if (rows.count(Column::x) != 1 || rows.count(Column::y) != 1 ||
            rows.count(Column::z) != 1) {
            fail_as_damaged("its vertices don't have one x, one y and one z");
        }
        const bool has_rgb = rows.count(Column::red) > 0;
        const bool are_splats = rows.count(Column::dc_red) > 0;
        has_uvs_ = has_uvs_ || rows.count(Column::u) > 0;
        has_colors_ = has_colors_ || has_rgb || are_splats;
        RawColors colors{rows.is_whole(Column::red)};
        std::vector<Vertex>& vertices = shape_.mesh.vertices;
        vertices.reserve(count);
        for (std::uint64_t row = 0; row < count; ++row) {
            rows.next();
            vertices.push_back(Vertex{shape_.origin.relative(rows.vector(Column::x)),
                                      rows.vector(Column::nx),
                                      vec2{rows[Column::u], has_uvs_ ? 1 - rows[Column::v] : 0}});
            look_for_alpha(rows);
            if (has_rgb) {
                colors.add(rows.vector(Column::red));
            } else if (are_splats) {
                colors.add(
                    glm::clamp(color_of_constant_term(rows.vector(Column::dc_red)), 0.0F, 1.0F));
            }
        }
        for (std::size_t i = 0; i < colors.size(); ++i) {
            vertices[i].color = colors[i];
        }
        if (are_splats) {
            builder_.note("its Gaussian splats have no shapes, so they are shown as points");
        }
    }

    void read_faces(PlyRows& rows, const PlyElement& element) {
        if (std::ranges::count_if(element.properties, is_corner_list) != 1) {
            fail_as_damaged("its faces don't have one list of vertex_indices");
        }
        const bool has_rgb = rows.count(Column::red) > 0;
        has_colors_ = has_colors_ || has_rgb;
        faces_.colors = RawColors{rows.is_whole(Column::red)};
        std::vector<double> uvs;
        for (std::uint64_t row = 0; row < element.count; ++row) {
            PlyFaces::Face& face = faces_.faces.emplace_back();
            uvs.clear();
            rows.next([&](const PlyProperty& list) {
                if (list.name == "texcoord") {
                    uvs.resize(values_.take_length(list));
                    std::ranges::generate(uvs, [&] { return values_.take(list.type); });
                } else if (is_corner_list(list)) {
                    face.corners = read_corners(list);
                }
                return list.name == "texcoord" || is_corner_list(list);
            });
            face.texture =
                static_cast<std::uint32_t>(std::fmin(std::fmax(rows[Column::texture], 0), 1e9));
            face.has_uvs = uvs.size() == 2 * std::size_t{face.corners};
            has_uvs_ = has_uvs_ || face.has_uvs;
            for (std::size_t i = 0; face.has_uvs && i < uvs.size(); i += 2) {
                faces_.uvs.emplace_back(uvs[i], 1 - uvs[i + 1]);
            }
            look_for_alpha(rows);
            if (has_rgb) {
                faces_.colors.add(rows.vector(Column::red));
            }
        }
    }

    std::uint32_t read_corners(const PlyProperty& list) {
        const std::size_t corners = values_.take_length(list);
        if (corners == 0) {
            fail_as_damaged("a face has no corners");
        }
        triangles_.add(std::max<std::size_t>(corners, 3) - 2);
        for (std::size_t i = 0; i < corners; ++i) {
            const double index = values_.take(list.type);
            const bool fits = index >= 0 && index < vertex_count_;
            if (!fits) {
                fail_as_damaged("the index {} is out of range: there are {} vertices", index,
                                vertex_count_);
            }
            faces_.indices.push_back(static_cast<std::uint32_t>(index));
        }
        return static_cast<std::uint32_t>(corners);
    }

    void skip_rows(PlyRows& rows, const PlyElement& element) {
        if (element.name == "edge" && element.count > 0) {
            builder_.mark_lines();
        } else if (element.name == "material" && element.count > 0) {
            builder_.note("its table of materials is left out");
        }
        for (std::uint64_t row = 0; row < element.count && !element.properties.empty(); ++row) {
            rows.next();
        }
    }

    /// A face with a colour or texture coordinates of its own gets copies of its vertices.
    void add_faces() {
        std::vector<Vertex>& vertices = shape_.mesh.vertices;
        std::span<std::uint32_t> indices{faces_.indices};
        auto uv = faces_.uvs.begin();
        const bool has_rgb = faces_.colors.size() > 0;
        for (std::size_t i = 0; i < faces_.faces.size(); ++i) {
            const PlyFaces::Face face = faces_.faces[i];
            const std::span corners = indices.first(face.corners);
            indices = indices.subspan(face.corners);
            for (std::size_t k = 0; (has_rgb || face.has_uvs) && k < corners.size(); ++k) {
                Vertex copy = vertices[corners[k]];
                copy.color = has_rgb ? faces_.colors[i] : copy.color;
                copy.uv = face.has_uvs ? *uv++ : copy.uv;
                corners[k] = static_cast<std::uint32_t>(vertices.size());
                vertices.push_back(copy);
            }
            builder_.add_face(corners, shape_);
            shape_.close_part(material_for(face.texture));
        }
    }

    std::uint32_t material_for(std::uint32_t texture) {
        if (!has_uvs_ || texture >= header_->textures.size()) {
            return builder_.plain_material(has_colors_);
        }
        if (!materials_.contains(texture)) {
            materials_[texture] = builder_.add_material(
                {.albedo_map = textures_.from_file(header_->textures[texture])});
        }
        return materials_[texture];
    }

    const PlyHeader* header_;
    PlyValues values_;
    double vertex_count_ = static_cast<double>(header_->count_of("vertex"));
    Builder builder_;
    Textures textures_;
    Shape shape_;
    PlyFaces faces_;
    std::map<std::uint32_t, std::uint32_t> materials_;
    Tally triangles_{max_triangles, "triangles or more"};
    bool has_colors_ = false;
    bool has_uvs_ = false;
    bool is_translucent_ = false;
};

}  // namespace

Model read_ply(std::string_view file, const io::Path& path) {
    const PlyHeader header = take_ply_header(file);
    if (header.count_of("vertex") == 0) {
        throw InputError{"it has no vertices; export it with faces or points"};
    }
    if (header.count_of("tristrips") > 0) {
        throw InputError{"it has tristrips, which Myriad doesn't read; export it with faces"};
    }
    return has_splats(header) ? read_splat_ply(header, file) : PlyReader{header, file, path}.read();
}

Contents ply_contents(std::string_view file) {
    const PlyHeader header = take_ply_header(file);
    if (has_splats(header)) {
        return Contents::splats;
    }
    const bool has_surface = header.count_of("face") > 0 || header.count_of("tristrips") > 0;
    return header.count_of("vertex") > 0 && !has_surface ? Contents::points : Contents::meshes;
}

}  // namespace myriad::model
