#pragma once

#include "pages/common/Page.h"

namespace faultline::ui {

class LessonsPage : public Page
{
public:
    LessonsPage(Session &session, Actions &actions);
};

} // namespace faultline::ui
