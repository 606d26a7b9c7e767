"""A site as a SCORM 1.2 package."""

import hashlib
from xml.sax.saxutils import escape, quoteattr
from zipfile import ZIP_DEFLATED

from tutor.engine.formulas.display import one_line
from tutor.engine.templates.library import Course
from tutor.web.site.archive import Files, zipped

_LONGEST_TITLE = 200
_MANIFEST = """<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="tree-tutor-{identifier}" version="1"
    xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
    xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata><schema>ADL SCORM</schema><schemaversion>1.2</schemaversion></metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>{title}</title>
      <item identifier="practice" identifierref="page"><title>{title}</title></item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html">
      {files}
    </resource>
  </resources>
</manifest>
"""


def package_of(files: Files, course: Course) -> bytes:
    manifest = _MANIFEST.format(
        identifier=hashlib.blake2s(course.id.encode(), digest_size=4).hexdigest(),
        title=escape(one_line(course.title)[:_LONGEST_TITLE]),
        files="\n      ".join(f"<file href={quoteattr(name)}/>" for name in files),
    )
    return zipped({"imsmanifest.xml": manifest.encode(), **files}, ZIP_DEFLATED)
