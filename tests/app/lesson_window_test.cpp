#include "support/desktop.hpp"

namespace myriad::test {
namespace {

class LessonWindow : public DesktopTest {
protected:
    static constexpr Region lesson_text{{880, 100}, {380, 400}};
};

TEST_F(LessonWindow, AStudentTurnsToAStepAndHasItShown) {
    launch("uniform-array:classic");
    ASSERT_TRUE(changes(lesson_text, 50'000, "key l"));
    ASSERT_TRUE(changes(lesson_text, 2000, "key Next"));
    ASSERT_TRUE(changes(lesson_text, 2000, "key Return"));
    ASSERT_TRUE(changes(lesson_text, 2000, "key Return"));

    // The second button of "The obvious way".
    const nlohmann::json stats = quit();
    EXPECT_EQ(stats["params"]["layout"], "stream");
    EXPECT_EQ(stats["params"]["batch"], 64);
    EXPECT_EQ(stats["counters"]["draw_calls"],
              divide_rounding_up<int>(stats["params"]["count"], 64));
}

TEST_F(LessonWindow, TurningBackFromTheFirstStepOpensTheLessonBefore) {
    launch("techniques --set count=1 --set moving=0");
    ASSERT_TRUE(changes(lesson_text, 2000, "key l"));
    xdotool("key Prior");
    EXPECT_TRUE(eventually([&] { return title_has("uniform-array"); }));
    EXPECT_EQ(quit()["scene"], "uniform-array");
}

}  // namespace
}  // namespace myriad::test
