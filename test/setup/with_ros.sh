#!/usr/bin/env bash
# with_ros.sh VENV COMMAND...: build the package with colcon, then run a command with it sourced.
# ROS is the sourced Jazzy if there is one, else the pinned wheels. VENV lends its libraries.
set -eo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
library=$(cd "$1" && pwd)
shift
venv=$library-ros
workspace=$root/.cache/$(basename "$venv" | tr -d .)
wheels=$root/test/setup/ros_wheels.txt
site_packages() { "$1/bin/python" -c 'import sysconfig; print(sysconfig.get_path("purelib"))'; }

if ! cmp -s "$wheels" "$venv/.made_from"; then
  if [ "$ROS_DISTRO" = jazzy ]; then
    "$library/bin/python" -m venv --clear --system-site-packages "$venv"
  else
    # The wheels restart every Python of their environment, so they get one to themselves.
    "$library/bin/python" -m venv --clear "$venv"
    command -v cmake >/dev/null || tools=('cmake<4')
    "$root/test/setup/install.sh" "$library" --python "$venv" --no-deps -r "$wheels" "${tools[@]}"
    # They also name include paths on the machine that built them.
    sed -i 's#"/opt/python/[^"]*"#""#' "$venv"/share/*/cmake/*generator_pyExport.cmake
    # rclpy needs none of the C++ code, which is slow to build.
    for generator in generator_cpp typesupport_{cpp,fastrtps_cpp,introspection_cpp}; do
      : >"$venv/share/rosidl_$generator/cmake/rosidl_${generator}_generate_interfaces.cmake"
    done
  fi
  # A plain path leaves out the editable install, whose sources lack the generated interfaces.
  site_packages "$library" >"$(site_packages "$venv")/library.pth"
  printf '#!/bin/sh\nexec python -P -m pytest "$@"\n' >"$venv/bin/pytest"
  chmod +x "$venv/bin/pytest"
  cp "$wheels" "$venv/.made_from"
fi

source "$venv/bin/activate"
[ "$ROS_DISTRO" = jazzy ] || export AMENT_PREFIX_PATH=$venv
mkdir -p "$workspace"
# Installed afresh, so that a deleted module does not linger.
rm -rf "$workspace/install"
packages=("$root")
for stand_in in "$root"/test/ros/stand_in_interfaces/*/package.xml; do
  [ -f "$stand_in" ] || continue
  folder=$(dirname "$stand_in")
  python -P -c "import $(basename "$folder")" 2>/dev/null || packages+=("$folder")
done
[ "$ROS_DISTRO" = jazzy ] \
  || options=(--cmake-args "-DCMAKE_PROJECT_INCLUDE=$root/test/setup/unity.cmake")
echo "colcon build, in $workspace"
(cd "$workspace" && colcon build --paths "${packages[@]}" "${options[@]}" >build.log 2>&1) \
  || { tail -n 60 "$workspace/build.log"; exit 1; }
source "$workspace/install/local_setup.bash"
export ROS_AUTOMATIC_DISCOVERY_RANGE=LOCALHOST PYTEST_DISABLE_PLUGIN_AUTOLOAD=1
exec "$@"
