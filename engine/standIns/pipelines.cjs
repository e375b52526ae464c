// Pipelines are WebGL's, but every image, container and camera sets its own up.
module.exports = { initPipeline() {}, initPostPipeline() {} };
