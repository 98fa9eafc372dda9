#include "core/color.hpp"
#include "core/random.hpp"
#include "model/geometry.hpp"
#include "support/gpu_fixture.hpp"

namespace myriad::test {
namespace {

/// The parameter is the rasteriser. The camera is at (0, 0, 4), and looks along -z.
class Splats : public MinimumGpuTest, public testing::WithParamInterface<const char*> {
protected:
    struct Gaussian {
        dvec3 place;
        dvec3 scale;
        glm::dquat turn;
        double opacity;
        std::array<dvec3, 16> harmonics;
    };
    static constexpr ivec2 size{90, 70};

    static std::vector<Gaussian> random_gaussians(std::size_t count, float least, float most) {
        Random random{5, 0};
        std::vector<Gaussian> all(count);
        for (Gaussian& one : all) {
            one = {random.direction() * 1.6F * random.unit(),
                   {random.between(least, most), random.between(least, most), least},
                   glm::angleAxis(double{tau * random.unit()},
                                  glm::normalize(dvec3{random.direction()})),
                   random.between(0.05F, 0.95F),
                   {}};
            std::ranges::generate(one.harmonics, [&] { return 0.25F * random.direction(); });
            one.harmonics[0] *= 5;
        }
        return all;
    }

    io::Path saved(const std::vector<Gaussian>& all) {
        std::string text = fmt::format("ply\nformat ascii 1.0\nelement vertex {}\n", all.size());
        for (const char* const name :
             {"x", "y", "z", "opacity", "scale_0", "scale_1", "scale_2", "rot_0", "rot_1", "rot_2",
              "rot_3", "f_dc_0", "f_dc_1", "f_dc_2"}) {
            text += fmt::format("property float {}\n", name);
        }
        for (int i = 0; i < 45; ++i) {
            text += fmt::format("property float f_rest_{}\n", i);
        }
        text += "end_header\n";
        for (const auto& [place, scale, turn, opacity, harmonics] : all) {
            for (const double value :
                 {place.x, place.y, place.z, std::log(opacity / (1 - opacity)), std::log(scale.x),
                  std::log(scale.y), std::log(scale.z), turn.w, turn.x, turn.y, turn.z,
                  harmonics[0].r, harmonics[0].g, harmonics[0].b}) {
                text += fmt::format("{} ", value);
            }
            for (std::size_t i = 0; i < 45; ++i) {
                text += fmt::format("{} ", harmonics.at(1 + (i % 15))[static_cast<int>(i / 15)]);
            }
            text += '\n';
        }
        return scratch.write("capture.ply", text);
    }

    io::Image picture_of(const std::vector<Gaussian>& all, std::vector<Setting> settings = {}) {
        settings.insert(settings.begin(), {{"raster", GetParam()},
                                           {"model.fit", false},
                                           {"camera.eye", "0,0,4"},
                                           {"camera.target", "0,0,0"}});
        load(saved(all).string(), settings);
        return run(1, size);
    }

    /// The real spherical harmonics, from the standard library's Legendre functions.
    static dvec3 color_towards(const Gaussian& one, dvec3 direction) {
        dvec3 sum{0.5};
        const double around = std::atan2(direction.y, direction.x);
        std::size_t index = 0;
        for (int l = 0; l <= 3; ++l) {
            for (int m = -l; m <= l; ++m) {
                const double wave = m < 0 ? std::sin(-m * around) : std::cos(m * around);
                sum +=
                    one.harmonics.at(index++) * wave * (m == 0 ? 1 : std::numbers::sqrt2) *
                    std::sph_legendre(static_cast<unsigned>(l), static_cast<unsigned>(std::abs(m)),
                                      std::acos(direction.z));
            }
        }
        return glm::max(sum, 0.0);
    }

    /// As the paper has it, in the file's axes: x right, y down and z forward, so the eye is at z =
    /// -4.
    static io::Image reference(std::vector<Gaussian> all) {
        const double focal = size.y / 2.0 / std::tan(glm::radians(22.5));
        std::ranges::sort(all, std::greater{}, [](const Gaussian& one) { return one.place.z; });
        std::vector<dvec3> sums(render::area(size), dvec3{srgb_bytes(0x596273)} / 255.0);
        for (const Gaussian& one : all) {
            const dvec3 at = one.place + dvec3{0, 0, 4};
            const glm::dmat3x2 jacobian =
                glm::dmat3x2{1, 0, 0, 1, -at.x / at.z, -at.y / at.z} * (focal / at.z);
            const glm::dmat3x2 axes =
                jacobian * glm::dmat3{model::composed(dvec3{0}, one.turn, one.scale)};
            const glm::dmat2 conic = glm::inverse(axes * glm::transpose(axes) + glm::dmat2{0.3});
            const dvec3 color = color_towards(one, glm::normalize(at));
            for (int i = 0; i < size.x * size.y; ++i) {
                const dvec2 away = dvec2{ivec2{i % size.x, i / size.x}} + 0.5 - dvec2{size} / 2.0 -
                                   dvec2{at} * focal / at.z;
                const double alpha = one.opacity * std::exp(-0.5 * glm::dot(away, conic * away));
                dvec3& sum = sums[static_cast<std::size_t>(i)];
                sum = glm::mix(sum, color, alpha < 1.0 / 255 ? 0 : alpha);
            }
        }
        io::Image image{size};
        std::ranges::transform(sums, image.pixels.begin(), [](dvec3 sum) {
            return u8vec4{glm::round(255.0 * glm::min(sum, 1.0)), 255};
        });
        return image;
    }
};

TEST_P(Splats, ThePictureIsThatOfThePaperHarmonicsIncluded) {
    // Small ones, more than a tile fetches at once; and large ones, which need larger bins.
    for (const std::vector<Gaussian>& all :
         {random_gaussians(2500, 0.004F, 0.06F), random_gaussians(900, 0.1F, 0.9F)}) {
        const io::Image expected = reference(all);
        EXPECT_EQ(count_different(picture_of(all), expected, 3), 0);
        EXPECT_EQ(counters().readback_bytes, 0);
        EXPECT_GT(count_different(picture_of(all, {{"harmonics", "2"}}), expected, 3), 500);
    }
}

TEST_P(Splats, AMeshHidesThoseBehindItAndNotThoseInFront) {
    Gaussian red{{0, 0, 1}, dvec3{0.1}, {1, 0, 0, 0}, 0.999, {dvec3{1.77, -1.77, -1.77}}};
    const auto middle = [&](const char* mesh) {
        return picture_of({red}, {{"mesh", mesh}}).pixels[(35 * 90) + 45];
    };
    EXPECT_LT(middle("none").g, 20);
    EXPECT_GT(middle("sphere").g, 40);
    red.place.z = -1;
    EXPECT_LT(middle("sphere").g, 20);
}

TEST_P(Splats, CopiesAreSortedTogether) {
    // A splat is grey along its x, and the second copy is turned. They stand in a row along x.
    const Gaussian top{
        {0, -1, 0}, dvec3{0.2}, {1, 0, 0, 0}, 0.999, {dvec3{0}, dvec3{0}, dvec3{1, -1, 0}}};
    const Gaussian foot{{0, 1, 0}, dvec3{0.2}, {1, 0, 0, 0}, 0.999, {}};
    const auto tint_from = [&](const char* eye) {
        const u8vec4 middle =
            picture_of({top, foot},
                       {{"copies", "2"}, {"camera.eye", eye}, {"camera.target", "0,1,0"}})
                .pixels[(35 * 90) + 45];
        return std::abs(middle.r - middle.g);
    };
    EXPECT_LT(tint_from("-2,1,0"), 8);
    EXPECT_GT(tint_from("2,1,0"), 120);
}

TEST_P(Splats, ShrinkingLeavesTheCentresAndAnOutlineIsHollow) {
    const Gaussian white{{0, 0, 0}, dvec3{0.4}, {1, 0, 0, 0}, 0.9, {dvec3{1.77}}};
    EXPECT_THAT(count_covered(picture_of({white}, {{"shrink", 1.0}})),
                testing::AllOf(testing::Ge(4), testing::Le(16)));
    const io::Image outlined = picture_of({white}, {{"outlines", true}});
    EXPECT_LT(outlined.pixels[(35 * 90) + 45].r, 110);
    EXPECT_GT(outlined.pixels[(35 * 90) + 45 + 16].r,
              170);  // two standard deviations are 16.9 pixels
}

TEST_P(Splats, StraysDoNotChangeTheFraming) {
    std::vector<Gaussian> all = random_gaussians(400, 0.05F, 0.1F);
    for (Gaussian& stray : std::span{all}.first(90)) {
        stray.place = 500.0 * glm::normalize(stray.place);
    }
    load(saved(all).string(), {{"raster", GetParam()}});
    EXPECT_GT(count_covered(run(1, size), 8), 1200);
}

TEST_P(Splats, AKeyOfMorphsOpensTheFileThere) {
    const host::Target target =
        host::resolve_target(saved(random_gaussians(9, 0.1F, 0.2F)).string());
    EXPECT_EQ(target.with({{"seed", "2"}, {"raster", GetParam()}}).scene->name, "splats");
    stage.load(target.with({{"seed", "2"}}).with({{"size", 3.0}}));
    EXPECT_EQ(stage.target().scene->name, "morph");
    EXPECT_EQ(stage.params().seed.get(), 2);
    EXPECT_GT(count_covered(run(), 30), 9);
}

INSTANTIATE_TEST_SUITE_P(Rasterisers, Splats, testing::Values("hardware", "compute"));

}  // namespace
}  // namespace myriad::test
