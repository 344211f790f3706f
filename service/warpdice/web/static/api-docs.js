const swagger = document.getElementById("swagger");
SwaggerUIBundle({ url: swagger.dataset.spec, domNode: swagger, deepLinking: true, docExpansion: "none", validatorUrl: null });
