package output

import _ "embed"

//go:embed page.css
var pageStyle string

// AppendPageStart appends an HTML page up to the end of its header. The page
// has the style that all of scangen's pages share, then extraStyle, and may load
// nothing from elsewhere.
func AppendPageStart(dst []byte, title, subtitle, extraStyle string) []byte {
	title, subtitle = HTML.String(title), HTML.String(subtitle)
	return append(dst, `<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<title>`+title+`</title>
<style>
`+pageStyle+extraStyle+`</style>
</head>
<body>
<header><h1>`+title+`</h1><p>`+subtitle+`</p></header>
`...)
}

// AppendPageEnd appends the page's script and its end.
func AppendPageEnd(dst []byte, script string) []byte {
	return append(dst, "<script>\n"+script+"</script>\n</body>\n</html>\n"...)
}
