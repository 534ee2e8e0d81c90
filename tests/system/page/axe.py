from pathlib import Path

AXE = (Path(__file__).with_name("node_modules") / "axe-core/axe.min.js").read_text()
VIOLATIONS = """axe.run({resultTypes: ["violations"]}).then(({violations}) =>
  violations.flatMap(({id, nodes}) => nodes.map(({html}) => `${id}: ${html}`)))"""
