#include "custom/scene.hpp"

#include <gtest/gtest.h>

int main(int argc, char** argv) {
    myriad::custom::register_built_in_scenes();  // first, as some tests are made for each scene
    testing::InitGoogleTest(&argc, argv);
    return RUN_ALL_TESTS();
}
