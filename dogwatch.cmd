@echo off
rem Builds Dogwatch if its sources have changed, then runs it. Works from any folder.
setlocal
set "DOGWATCH_ROOT=%~dp0"
set "BUILD=%~dp0app\target\quick"
set "MODULES=sim styles stations minigames-fx app"
set "JAVA=java"
set "JAVAC=javac"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java.exe"
if defined JAVA_HOME set "JAVAC=%JAVA_HOME%\bin\javac.exe"

"%JAVA%" -version >nul 2>&1 || goto no_jdk

rem By content and not by date, so that a deleted file or a switch of branch is noticed.
set "FINGERPRINT=Set-Location -LiteralPath $env:DOGWATCH_ROOT;"
set "FINGERPRINT=%FINGERPRINT% $places = @('pom.xml', 'README.md', 'CHANGELOG.md', 'docs'); foreach ($m in $env:MODULES.Split(' ')) { $places += $m + '\pom.xml'; $places += $m + '\src\main' };"
set "FINGERPRINT=%FINGERPRINT% $text = ''; foreach ($p in $places) { $files = if (Test-Path $p -PathType Leaf) { Get-Item $p } else { Get-ChildItem $p -Recurse -File };"
set "FINGERPRINT=%FINGERPRINT% foreach ($f in $files) { $text += $f.FullName + (Get-FileHash -LiteralPath $f.FullName).Hash } };"
set "FINGERPRINT=%FINGERPRINT% (Get-FileHash -InputStream ([IO.MemoryStream]::new([Text.Encoding]::UTF8.GetBytes($text)))).Hash"
rem With PowerShell 7's module path, Windows PowerShell cannot load Get-FileHash. With none, it uses its own.
set "PSModulePath="
set "WANTED=unknown"
set "BUILT=none"
for /f "usebackq" %%h in (`powershell -NoProfile -Command "Invoke-Expression $env:FINGERPRINT"`) do set "WANTED=%%h"
if exist "%BUILD%\fingerprint" set /p BUILT=<"%BUILD%\fingerprint"
if "%WANTED%"=="unknown" goto build
if "%WANTED%"=="%BUILT%" if exist "%BUILD%\dogwatch.jar" goto run

:build
"%JAVAC%" --release 17 -version >nul 2>&1 || goto no_jdk
where mvn >nul 2>&1 || goto no_maven
echo dogwatch: building. The first time, this also downloads the libraries. 1>&2
pushd "%DOGWATCH_ROOT%"
rem Maven would leave a deleted resource, a generated source or a dropped library in place.
for %%m in (%MODULES%) do if exist "%%m\target\quick\classes" rmdir /s /q "%%m\target\quick\classes"
for %%m in (%MODULES%) do if exist "%%m\target\quick\generated-sources" rmdir /s /q "%%m\target\quick\generated-sources"
if exist "%BUILD%\lib" rmdir /s /q "%BUILD%\lib"
if exist "%BUILD%\fingerprint" del "%BUILD%\fingerprint"
rem The output is shown only after a failure, because a newer JDK warns about Maven's own libraries.
set "BUILD_LOG=%TEMP%\dogwatch-build-%RANDOM%.log"
call mvn -B -q -Dquick -Dmaven.test.skip=true -pl app -am package >"%BUILD_LOG%" 2>&1
set "STATUS=%ERRORLEVEL%"
if not "%STATUS%"=="0" type "%BUILD_LOG%" 1>&2
del "%BUILD_LOG%"
popd
if not "%STATUS%"=="0" goto failed
>"%BUILD%\fingerprint" echo %WANTED%

:run
"%JAVA%" "@%DOGWATCH_ROOT%app\src\main\common.options" "@%DOGWATCH_ROOT%app\src\main\java.options" -jar "%BUILD%\dogwatch.jar" %*
exit /b %ERRORLEVEL%

:no_jdk
echo dogwatch: a JDK, version 17 or later, is missing. Install it with: winget install EclipseAdoptium.Temurin.17.JDK 1>&2
exit /b 1

:no_maven
echo dogwatch: Maven is missing. Install it with: choco install maven 1>&2
exit /b 1

:failed
echo dogwatch: the build failed; see the lines above. 1>&2
exit /b 1
