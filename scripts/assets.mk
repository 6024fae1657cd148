# For each seed in seeds.txt: a heightmap that is checked to be playable, a mesh and a preview.
# Copy this file and change the commands, or set them on make's command line.
SEEDS := $(shell tr -d '\r\357\273\277' <seeds.txt | sed 's/\#.*//')
OUT = assets
# A generator, and any edits after it. It gives one plane, since a GLB holds one heightmap.
MAZE = mazegen --size 12
# The files that these commands read, such as a mask.
INPUTS =
TERRAIN = mazeraster --fit pow2 | mazeblur
CHECK = mazewalk --check
MESH = mazemesh
PREVIEW = mazeview --size 640x360

# Each seed is given to the generator, so one of its own would make the same maze for all.
space := $() $()
GENERATOR = $(subst ^, ,$(firstword $(subst |, ,$(subst $(space),^,$(strip $(MAZE))))))
ifneq ($(filter --se% --c% -n%,$(GENERATOR)),)
$(error MAZE must not give its generator --seed or --count: the seeds come from seeds.txt)
endif

SHELL = bash
.SHELLFLAGS = -o pipefail -c
.DELETE_ON_ERROR:
.PHONY: all FORCE

all: $(foreach kind,pgm glb png,$(SEEDS:%=$(OUT)/%.$(kind)))
	@test -n "$(SEEDS)" || { echo "seeds.txt names no seeds" >&2; exit 2; }

$(OUT)/%.pgm: $(OUT)/.terrain $(INPUTS)
	$(firstword $(MAZE)) --seed $* $(wordlist 2,999,$(MAZE)) | $(TERRAIN) -o $@
	$(CHECK) $@

$(OUT)/%.glb: $(OUT)/%.pgm $(OUT)/.mesh
	$(MESH) -o $@ $<

$(OUT)/%.png: $(OUT)/%.pgm $(OUT)/.preview
	$(PREVIEW) -o $@ $<

# Each of these holds a step's commands and the tools' version, and changes only when they do.
$(OUT)/.terrain: export STEP = $(MAZE) $(TERRAIN) $(CHECK)
$(OUT)/.mesh: export STEP = $(MESH)
$(OUT)/.preview: export STEP = $(PREVIEW)
$(OUT)/.terrain $(OUT)/.mesh $(OUT)/.preview: FORCE
	@mkdir -p $(@D)
	@step="$$STEP $$(mazegen --version)"; cmp -s $@ <<<"$$step" || echo "$$step" >$@
