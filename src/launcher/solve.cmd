@echo off
rem Starts solve on Windows.
setlocal DisableDelayedExpansion

rem The short form of the path has no characters that Java would lose.
set "SOLVE_JAR=%~dp0..\lib\solve.jar"
if not exist "%SOLVE_JAR%" goto noJar
for %%F in ("%SOLVE_JAR%") do set "SOLVE_JAR=%%~sF"

set "SOLVE_JAVA="
if defined JAVA_HOME set "SOLVE_JAVA=%JAVA_HOME:"=%\bin\java.exe"
if not defined JAVA_HOME for %%J in (java.exe) do set "SOLVE_JAVA=%%~$PATH:J"
if not exist "%SOLVE_JAVA%" goto noJava

set SOLVE_FLAGS=-Xlog:disable -XX:+DisplayVMOutputToStderr -XX:-PrintWarnings -XX:-UsePerfData

rem A Java that cannot start exits with 1, which from check and stress would mean "wrong answer".
if "%~1"=="check" goto probe
if "%~1"=="stress" goto probe
goto run
:probe
"%SOLVE_JAVA%" --dry-run %SOLVE_FLAGS% %SOLVE_JAVA_OPTS% -cp "%SOLVE_JAR%" solve.cli.Main <nul >nul 2>nul
if errorlevel 1 goto cannotStart

:run
rem Java gets its arguments in the code page, but its environment in Unicode.
set SOLVE_ARGUMENTS=%*
"%SOLVE_JAVA%" %SOLVE_FLAGS% %SOLVE_JAVA_OPTS% -cp "%SOLVE_JAR%" solve.cli.Main %*
exit /b %ERRORLEVEL%

:noJar
echo solve: lib\solve.jar is missing; put bin on the PATH instead of copying solve.cmd 1>&2
exit /b 2
:noJava
echo solve: Java was not found; install Java 17 or newer, or set JAVA_HOME to it 1>&2
exit /b 2
:cannotStart
echo solve: Java cannot start; it must be 17 or newer, and take any SOLVE_JAVA_OPTS 1>&2
exit /b 2
