Summary: Starship bridge simulator
Name: APPLICATION_PACKAGE
Version: APPLICATION_VERSION
Release: APPLICATION_RELEASE
License: Not stated; for bundled parts see THIRD-PARTY-NOTICES.txt
Group: Amusements/Games

# By library and not by package, as distributions name their packages differently.
AutoReqProv: no
Requires: libc.so.6(GLIBC_LEAST_GLIBC)(64bit), libstdc++.so.6()(64bit), libgcc_s.so.1()(64bit), libz.so.1()(64bit)
Requires: libgtk-3.so.0()(64bit), libgthread-2.0.so.0()(64bit), libXtst.so.6()(64bit), libXxf86vm.so.1()(64bit)
Requires: libGL.so.1()(64bit), libasound.so.2()(64bit)
Requires: libfreetype.so.6()(64bit), libharfbuzz.so.0()(64bit), liblcms2.so.2()(64bit)
Requires: fontconfig, (font(:lang=en) or dejavu-sans-fonts or dejavu-fonts), coreutils, findutils, grep, sed

%define _build_id_links none
%define _binary_payload w6T.xzdio
%global __os_install_post %{nil}
%global debug_package %{nil}

%description
Stand a watch at engineering, sensors and life support, alone or with a crew
over a LAN. When the ship breaks, mend it in short minigames.

It brings its own Java runtime.

%install
install -d "%{buildroot}/opt" "%{buildroot}/usr/bin" "%{buildroot}/usr/share/applications"
cp -r "%{_sourcedir}/opt/dogwatch" "%{buildroot}/opt"
ln -s ../../opt/dogwatch/bin/dogwatch "%{buildroot}/usr/bin/dogwatch"
install -m 644 "%{_sourcedir}/opt/dogwatch/lib/dogwatch.desktop" "%{buildroot}/usr/share/applications"

%files
/opt/dogwatch
/usr/bin/dogwatch
/usr/share/applications/dogwatch.desktop
