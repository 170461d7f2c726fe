; Installs Beachhead for one user, with no need for an administrator. installer.py defines the names in capitals.
; Debian's Wine runs only 64-bit programs, and only Debian's NSIS can make one.
!if /FileExists "${NSISDIR}/Stubs/zlib-amd64-unicode"
  Target amd64-unicode
!else
  Unicode true
!endif
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor zlib

!include MUI2.nsh
!include FileFunc.nsh

!define CLASSES "Software\Classes"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Beachhead"
!define MUI_ICON "beachhead.ico"
!define MUI_UNICON "beachhead.ico"
!define MUI_FINISHPAGE_RUN "$INSTDIR\Beachhead.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "Beachhead will be removed. Your lists, scenarios, battles and game data will be kept."

Name "Beachhead"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Beachhead"
BrandingText "Beachhead ${VERSION}"

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "Beachhead"
VIAddVersionKey ProductVersion "${VERSION}"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey FileDescription "Beachhead installer"
VIAddVersionKey LegalCopyright "MIT licence"

!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; Only our own files go, so whatever a player has saved beside them stays.
!macro RemoveProgram
  ${If} ${FileExists} "$INSTDIR\Beachhead.exe"
    ${Do}
      ClearErrors
      Delete "$INSTDIR\Beachhead.exe"
      ${IfNot} ${Errors}
        ${Break}
      ${EndIf}
      ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "Beachhead is still open. Close it, then choose Retry." /SD IDCANCEL IDCANCEL`
        Abort "Beachhead is still open."
      ${EndIf}
    ${Loop}
    Delete "$INSTDIR\beachhead-cli.exe"
    Delete "$INSTDIR\LICENSE.txt"
    RMDir /r "$INSTDIR\_internal"
  ${EndIf}
!macroend

!macro AddType NAME SUFFIX DESCRIPTION
  WriteRegStr HKCU "${CLASSES}\${SUFFIX}" "" "Beachhead.${NAME}"
  WriteRegStr HKCU "${CLASSES}\Beachhead.${NAME}" "" "${DESCRIPTION}"
  WriteRegStr HKCU "${CLASSES}\Beachhead.${NAME}\DefaultIcon" "" "$INSTDIR\Beachhead.exe,0"
  WriteRegStr HKCU "${CLASSES}\Beachhead.${NAME}\shell\open\command" "" '"$INSTDIR\Beachhead.exe" "%1"'
!macroend

!macro RemoveType NAME SUFFIX DESCRIPTION
  DeleteRegKey HKCU "${CLASSES}\${SUFFIX}"
  DeleteRegKey HKCU "${CLASSES}\Beachhead.${NAME}"
!macroend

; Defines the macro EachType.
!include "${TYPES}"

!macro TellExplorer
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${APPLICATION}/*"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  CreateShortcut /NoWorkingDir "$SMPROGRAMS\Beachhead.lnk" "$INSTDIR\Beachhead.exe"
  !insertmacro EachType AddType
  !insertmacro TellExplorer

  WriteRegStr HKCU "${LISTING}" DisplayName "Beachhead"
  WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTING}" DisplayIcon "$INSTDIR\Beachhead.exe,0"
  WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\Uninstall.exe"'
  WriteRegStr HKCU "${LISTING}" QuietUninstallString '"$INSTDIR\Uninstall.exe" /S'
  WriteRegDWORD HKCU "${LISTING}" NoModify 1
  WriteRegDWORD HKCU "${LISTING}" NoRepair 1
  ${GetSize} "$INSTDIR" "/S=0K" $0 $1 $2
  WriteRegDWORD HKCU "${LISTING}" EstimatedSize $0
SectionEnd

; A newer version goes where the last one is.
InstallDirRegKey HKCU "${LISTING}" InstallLocation

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Beachhead.lnk"
  !insertmacro EachType RemoveType
  !insertmacro TellExplorer
  DeleteRegKey HKCU "${LISTING}"
SectionEnd
