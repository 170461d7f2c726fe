@echo off
rem Puts Beachhead in your own Start menu, and makes a double click open a .beachhead file.
rem Run it again after moving this folder. --remove undoes it.
setlocal
set "PROGRAM=%~dp0Beachhead.exe"
set "CLASSES=HKCU\Software\Classes"
set "SHORTCUT=%APPDATA%\Microsoft\Windows\Start Menu\Programs\Beachhead.lnk"
if "%~1"=="--remove" goto remove
if not exist "%PROGRAM%" goto packed

reg add "%CLASSES%\.beachhead" /ve /d "Beachhead.Battle" /f >nul || goto failed
reg add "%CLASSES%\Beachhead.Battle" /ve /d "Beachhead battle" /f >nul || goto failed
reg add "%CLASSES%\Beachhead.Battle\DefaultIcon" /ve /d "%PROGRAM%,0" /f >nul || goto failed
rem cmd sees the path between the escaped quotes as unquoted, so it is only expanded once the line is parsed.
setlocal EnableDelayedExpansion
reg add "%CLASSES%\Beachhead.Battle\shell\open\command" /ve /d "\"!PROGRAM!\" \"%%1\"" /f >nul || goto failed
endlocal
powershell -NoProfile -Command "$link = (New-Object -ComObject WScript.Shell).CreateShortcut($env:SHORTCUT); $link.TargetPath = $env:PROGRAM; $link.Save()" || goto failed
echo Beachhead is in your Start menu, and opens .beachhead files.
pause
exit /b 0

:remove
reg delete "%CLASSES%\.beachhead" /f >nul 2>&1
reg delete "%CLASSES%\Beachhead.Battle" /f >nul 2>&1
del "%SHORTCUT%" >nul 2>&1
echo Beachhead is out of your Start menu. Your battles and game data are untouched.
exit /b 0

:packed
echo Beachhead.exe is not beside this file. Extract the whole zip first, then run this again.
pause
exit /b 1

:failed
echo That did not work; see above. You can still start Beachhead.exe from this folder.
pause
exit /b 1
