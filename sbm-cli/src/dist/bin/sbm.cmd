@echo off
rem Runs sbm from an unpacked archive.
setlocal
set "SBM_JAVA=java"
if defined JAVA_HOME set "SBM_JAVA=%JAVA_HOME%\bin\java.exe"
"%SBM_JAVA%" -Xlog:disable -XX:+DisplayVMOutputToStderr -XX:MaxRAMPercentage=85 -XX:-UsePerfData %SBM_JAVA_OPTS% -cp "%~dp0..\lib\sbm.jar" sbm.cli.Main %*
exit /b %ERRORLEVEL%
